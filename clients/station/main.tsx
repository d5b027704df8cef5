import "../shared/art/theme.css";
import { mount } from "../shared/Connected";
import { StationScreen } from "./StationScreen";

mount(StationScreen);
