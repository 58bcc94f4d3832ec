// Starts the page and wires its parts together.

import { followAccountLanguage } from "./account/language.js";
import { finishSignIn } from "./account/sign-in.js";
import { askForTerms } from "./account/terms.js";
import { whenTermsAreNeeded } from "./api/client.js";
import { fetchGames } from "./api/games.js";
import { Problem } from "./api/http.js";
import { follow } from "./api/live.js";
import { answered, flush } from "./api/outbox.js";
import { fetchProfile, sendSettings } from "./api/profile.js";
import { playerId, signedIn, signInLost } from "./api/session.js";
import { startMusic } from "./device/music.js";
import { renewPush } from "./device/push.js";
import { applyTheme } from "./device/theme.js";
import { startWorker } from "./device/worker.js";
import { mount, redraw } from "./lib/dom.js";
import { loadLanguage } from "./lib/language.js";
import { navigate, startRouter } from "./router.js";
import { routes } from "./routes.js";
import { shell } from "./shell.js";
import { followConfig } from "./ui/bulletin.js";
import { complain } from "./ui/notices.js";

/** Without a network the page goes on with what it read last time. */
const carryOn = () => {};

function connect() {
  void follow();
  void flush();
  void sendSettings();
  fetchProfile().catch(carryOn);
  renewPush().catch(carryOn);
}

// Handlers let a refusal fly, and it is told here.
addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  if (event.reason instanceof Problem) event.preventDefault();
});
answered.listen(({ error }) => error && complain(error));
signInLost.listen((refusal) => {
  navigate("/", { replace: true });
  complain(refusal);
});
whenTermsAreNeeded(askForTerms);
for (const change of ["online", "offline", "storage"]) addEventListener(change, redraw);

applyTheme();
await loadLanguage();
followAccountLanguage();
signedIn.listen(connect);
if (playerId()) connect();
fetchGames().then(redraw, carryOn);
followConfig();
startRouter(routes);
mount(document.querySelector("#page") ?? document.body, shell);
void finishSignIn();
startMusic();
startWorker().catch(carryOn);
