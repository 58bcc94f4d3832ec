// What the studio's own servers keep on a player or a match.

import { panel } from "../../public/js/ui/controls.js";
import { json } from "./text.js";

/** @param {object} [metadata] */
export const metadataPanel = (metadata = {}) => Object.keys(metadata).length > 0 && panel("Your servers' metadata", json(metadata));
