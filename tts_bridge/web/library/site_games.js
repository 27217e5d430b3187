/** The list of games in the club's site. */

import { data, fill, h, main, t } from "shared/base.js";
import { gameFinder } from "library/game_finder.js";

const finder = gameFinder();
fill(main, h("h1", {}, t("page-games")), finder.element);
finder.show(data);
