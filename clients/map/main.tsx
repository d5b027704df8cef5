import "../shared/art/theme.css";
import { mount } from "../shared/Connected";
import { Projector } from "./Projector";

mount(Projector);
