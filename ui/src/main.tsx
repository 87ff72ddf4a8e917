import "./styles/fonts.css";
import "./styles/theme.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { reportFailures } from "./app/Notices";
import { start } from "./app/startup";

reportFailures();
start();
render(<App />, document.body);
