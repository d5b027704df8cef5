import "../shared/art/theme.css";
import { mount } from "../shared/connection/Connected";
import { StationScreen } from "./StationScreen";

mount(StationScreen);
