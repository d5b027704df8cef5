import "../shared/art/theme.css";
import { mount } from "../shared/connection/Connected";
import { Desk } from "./Desk";
import "../shared/staff/staff.css";
import "./desk.css";

mount(Desk);
