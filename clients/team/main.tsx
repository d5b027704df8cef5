import "../shared/art/theme.css";
import { mount } from "../shared/connection/Connected";
import { TeamScreen } from "./TeamScreen";

mount(() => <TeamScreen />);
