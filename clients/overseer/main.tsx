import "../shared/art/theme.css";
import { mount } from "../shared/connection/Connected";
import { Console } from "./Console";
import "../shared/staff/staff.css";
import "./console.css";

mount(Console);
