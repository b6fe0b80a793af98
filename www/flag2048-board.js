// `<flag-2048 game="level=gambit">`: a game on anyone's page. `docs/api.md` says what it promises.

import { GameElement } from "./js/element/element.js";

// A page may come to load this script from two addresses.
if (!customElements.get("flag-2048")) customElements.define("flag-2048", GameElement);
