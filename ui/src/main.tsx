import "./styles/fonts.css";
import "./styles/theme.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { followAppearance } from "./app/appearance";
import { reportFailures } from "./app/Notices";
import { start } from "./app/startup";
import { watchTaps } from "./base/taps";

followAppearance();
watchTaps();
reportFailures();
start();
render(<App />, document.body);
