import "../shared/art/theme.css";
import { mount } from "../shared/Connected";
import { TeamScreen } from "./TeamScreen";

mount(() => <TeamScreen />);
