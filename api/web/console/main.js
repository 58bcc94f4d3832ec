// Starts the console.

import { fetchConfig } from "../public/js/api/config.js";
import { fetchGames } from "../public/js/api/games.js";
import { Problem } from "../public/js/api/http.js";
import { applyTheme } from "../public/js/device/theme.js";
import { mount, redraw } from "../public/js/lib/dom.js";
import { startRouter } from "../public/js/router.js";
import { complain } from "../public/js/ui/notices.js";
import { routes } from "./routes.js";
import { shell } from "./shell.js";

// Handlers let a refusal fly, and it is told here.
addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  if (event.reason instanceof Problem) event.preventDefault();
});

applyTheme();
for (const read of [fetchGames, fetchConfig]) read().then(redraw, () => {}); // Without them, games go by their ids.
startRouter(routes);
mount(document.querySelector("#page") ?? document.body, shell);
