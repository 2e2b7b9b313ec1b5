/**
 * The order of the cascade: a layer's sheets follow those of the layers below it, so a class that is passed to a
 * lower layer's component wins a tie. Within a layer nothing relies on order: the more specific selector wins.
 */
import.meta.glob("./ui/base.css", { eager: true });
import.meta.glob("./ui/**/*.module.css", { eager: true });
import.meta.glob("./games/shared/**/*.module.css", { eager: true });
import.meta.glob(["./games/**/*.module.css", "!./games/shared/**", "!./games/trading/pupil/**"], { eager: true });
import.meta.glob("./features/**/*.module.css", { eager: true });
import.meta.glob("./app/**/*.module.css", { eager: true });
