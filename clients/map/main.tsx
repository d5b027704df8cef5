import "../shared/art/theme.css";
import { mount } from "../shared/connection/Connected";
import { Projector } from "./Projector";

mount(Projector);
