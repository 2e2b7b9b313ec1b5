import { useState } from "preact/hooks";
import { t } from "../locales";
import { TRADING_BOTS, type TradingSetup } from "../net/protocol";
import { recall, remember } from "../net/remembered";
import type { Transport } from "../net/transport";
import { ALL_ANIMALS, AnimalChoice } from "../screens/AnimalChoice";
import { SetupFrame } from "../screens/frames";
import { TradingRules } from "../screens/HowToPlay";
import { Choice } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Animal } from "../ui/Picture";
import { Square } from "../ui/scenery";

export function TradingSetupScreen({ transport }: { transport: Transport }) {
  const [animal, setAnimal] = useState(() => ALL_ANIMALS.find((each) => each === recall("trader")) ?? "fox");
  const [choosing, setChoosing] = useState(false);
  const [size, setSize] = useState(12);
  const [minutes, setMinutes] = useState(3);
  const [hand, setHand] = useState(4);
  const [teams, setTeams] = useState(0);

  const classmates = ALL_ANIMALS.filter((each) => each !== animal).slice(0, size - 1);
  // In runs of five, so that counting off into teams does not put one kind of bot on each.
  const bots = classmates.map((each, at) => ({ animal: each, bot: TRADING_BOTS[(at % 5) % 2] ?? null }));
  const setup: TradingSetup = {
    kind: "trading",
    players: [{ animal, bot: null }, ...bots],
    minutes,
    hand,
    teams,
    pack: "food",
  };

  function choose(chosen: string) {
    remember("trader", chosen);
    setAnimal(chosen);
    setChoosing(false);
  }

  return (
    <SetupFrame
      transport={transport}
      title={t.trading.name}
      scenery={<Square />}
      rules={<TradingRules />}
      setup={setup}
    >
      <button type="button" class="option trader" onClick={() => setChoosing(true)}>
        <Animal animal={animal} />
        <span>
          {t.animal(animal)}
          <small>{t.players.pickAnimal}</small>
        </span>
      </button>
      <div class="settings">
        <Choice label={t.trading.classSize} options={[7, 12, 18, 24]} value={size} onChange={setSize} />
        <Choice label={t.trading.minutes} options={[1, 3, 5, 10]} value={minutes} onChange={setMinutes} />
        <Choice label={t.trading.hand} options={[3, 4, 5, 6]} value={hand} onChange={setHand} />
        <Choice
          label={t.trading.teams}
          options={[0, 2, 3, 4]}
          value={teams}
          onChange={setTeams}
          show={(n) => n || t.trading.noTeams}
        />
      </div>
      {hand === 3 && (
        <p class="warning" role="status">
          {t.trading.threeWarning}
        </p>
      )}
      {choosing && (
        <Dialog title={t.players.who} onClose={() => setChoosing(false)}>
          <AnimalChoice value={animal} onChange={choose} />
        </Dialog>
      )}
    </SetupFrame>
  );
}
