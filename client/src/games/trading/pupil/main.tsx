import "../../../ui/base.css";
import { catalogs, table } from "virtual:pupil";
import { render } from "preact";
import { startMessages } from "../../../messages";
import { allowMultiTouchTaps } from "../../../ui/multiTouchTaps";
import { Opening } from "./Opening";

allowMultiTouchTaps();

const root = document.getElementById("app");
void startMessages(catalogs).then(() => root && render(<Opening table={table} />, root));
