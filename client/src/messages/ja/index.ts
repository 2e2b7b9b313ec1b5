import { boards } from "./boards";
import { classroom } from "./classroom";
import { common } from "./common";
import { goFish, players } from "./gofish";
import { lab } from "./lab";
import { paper } from "./paper";
import { progress } from "./progress";
import { site } from "./site";
import { teacher } from "./teacher";
import { trading } from "./trading";

export const ja = { ...common, goFish, players, trading, boards, teacher, classroom, paper, progress, site, lab };
