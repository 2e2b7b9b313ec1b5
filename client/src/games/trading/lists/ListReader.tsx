import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../../backend";
import { problemOf } from "../../../backend/problems";
import type { Deck, Layout, Listing, Problem, Word } from "../../../backend/protocol";
import { randomId } from "../../../backend/remembered";
import { t } from "../../../messages";
import { SAVED } from "../../../ui/addresses";
import { Button } from "../../../ui/Button";
import { FileButton } from "../../../ui/FileButton";
import { Icon } from "../../../ui/Picture";
import { useJob } from "../../../ui/useJob";
import { Warning } from "../../../ui/Warning";
import { type Hints, LONGEST_DECK_NAME } from "../decks";
import { Columns } from "./Columns";
import { Doubts } from "./Doubts";
import { EncodingChoice } from "./EncodingChoice";
import { PrintedWords } from "./PrintedWords";
import formStyles from "../../../ui/forms.module.css";
import pageStyles from "../../../ui/Page.module.css";

const TYPING_PAUSE = 250;
const WORDS_IN_A_NAME = 3;

/** A paste or a file, and the teacher's choices about how to read it. */
interface Source {
  file: Blob;
  layout?: Layout;
  sheet?: string | null;
  encoding?: string;
  choices?: string[];
  /** The meanings that were picked, the latest first. */
  meant?: Word[];
}

interface Reading {
  source: Source;
  content?: Omit<Deck, "id">;
  listing?: Listing | null;
  problem?: Problem;
}

async function read(source: Source, hints: Hints) {
  const { file, layout, sheet, encoding, choices, meant = [] } = source;
  const { deck, listing } = await backend.readList(file, { hints, layout, sheet, encoding, choices });
  const words = ((deck ?? listing)?.words ?? []).map((each) => {
    const picked = meant.find(({ word }) => word === each.word);
    return (picked && listing?.meanings[each.word]?.find(({ picture }) => picture === picked.picture)) ?? each;
  });
  const fileName = file instanceof File && file.name.replace(/\.\w+$/, "");
  const firstWords = words.slice(0, WORDS_IN_A_NAME).map(({ word }) => word);
  const name = deck?.name ?? (listing?.title || fileName || firstWords.join(", ")).slice(0, LONGEST_DECK_NAME);
  return { source, listing, content: { name, words } };
}

function mayNeedEncoding({ source, listing, problem }: Reading): boolean {
  const refused = ["damaged-line", "not-text", "paste-instead"].includes(
    problem?.parts.cause?.reason ?? problem?.reason ?? "",
  );
  const guessed = listing?.note_problems.some(({ reason }) => reason === "guessed-encoding");
  return (
    source.file instanceof File &&
    Boolean(source.encoding || guessed || (refused && !/\.xlsx$/i.test(source.file.name)))
  );
}

/** The same list twice is one deck. */
async function saved({ name, words }: Omit<Deck, "id">): Promise<Deck> {
  const { decks } = await backend.shelf("");
  const known = decks.find((each) => each.name === name && JSON.stringify(each.words) === JSON.stringify(words));
  const deck = known ?? { id: randomId(), name, words };
  if (!known) await backend.saveDeck(deck);
  return deck;
}

interface Props {
  hints: Hints;
  label: string;
  onDeck: (deck: Deck) => Promise<unknown>;
  /** Choices that go above the preview. */
  children?: ComponentChildren;
}

/** Shows the cards that a paste or a file gives, and saves them as a deck. */
export function ListReader({ hints, label, onDeck, children }: Props) {
  const [pasted, setPasted] = useState("");
  const [source, setSource] = useState<Source | null>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const job = useJob();

  useEffect(() => {
    // On a phone, the keyboard would cover the other choices.
    if (matchMedia("(pointer: fine)").matches) field.current?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    if (!source) return setReading(null);
    let wanted = true;
    const show = () =>
      read(source, hints).then(
        (result) => wanted && setReading(result),
        // The columns stay on the page, since a choice among them may be the cause.
        (error) =>
          wanted &&
          setReading((old) => ({
            source,
            listing: old?.source.file === source.file ? old.listing : null,
            problem: problemOf(error),
          })),
      );
    const timer = setTimeout(show, TYPING_PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, hints]);

  function type(text: string) {
    setPasted(text);
    setSource(text.trim() ? { file: new Blob([text]) } : null);
  }

  // Read afresh, since the tap may come before the preview does.
  const use = (chosen: Source) => job.run(async () => onDeck(await saved((await read(chosen, hints)).content)));

  return (
    <>
      <label class={formStyles.entry}>
        {t("teacher.deckList.paste")}
        <textarea
          ref={field}
          rows={5}
          dir="auto"
          placeholder={t("teacher.deckList.example")}
          value={pasted}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      {children}
      <div class={pageStyles.actions}>
        <Button primary disabled={!source} onClick={() => source && use(source)}>
          <Icon name="next" />
          {job.busy ? t("teacher.working") : label}
        </Button>
        <FileButton
          label={t("teacher.deckList.upload")}
          onFile={(file) => {
            setPasted("");
            setSource({ file });
          }}
        />
      </div>
      <Warning problem={reading?.problem ?? job.problem} />
      {reading?.problem?.parts.cause?.reason === "saved-things-file" && (
        <p>
          <Button href={SAVED}>{t("site.saved.title")}</Button>
        </p>
      )}
      {source && reading && mayNeedEncoding(reading) && (
        <EncodingChoice value={source.encoding ?? ""} onChange={(encoding) => setSource({ ...source, encoding })} />
      )}
      {source && reading?.listing && (
        <Doubts
          listing={reading.listing}
          words={reading.content?.words ?? []}
          // An answer can change the table's shape, so its columns are guessed afresh.
          onChoice={(choice) =>
            setSource({ ...source, layout: undefined, choices: [...(source.choices ?? []), choice] })
          }
          onMeaning={(meaning) => setSource({ ...source, meant: [meaning, ...(source.meant ?? [])] })}
        />
      )}
      {source && reading?.listing && (
        <Columns
          listing={reading.listing}
          layout={source.layout ?? reading.listing.layout}
          onLayout={(layout) => setSource({ ...source, layout })}
          onSheet={(sheet) => setSource({ file: source.file, sheet })}
        />
      )}
      {reading?.content ? (
        <PrintedWords words={reading.content.words} />
      ) : (
        <small>{backend.abilities.officeFiles ? t("teacher.deckList.kinds") : t("site.kinds")}</small>
      )}
    </>
  );
}
