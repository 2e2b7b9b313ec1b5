import { t } from "../messages";
import { SAVED } from "../ui/addresses";
import { Page, Panel } from "../ui/Page";

export function FullEdition() {
  const text = t.site.full;
  const source = document.documentElement.dataset.source;
  return (
    <Page title={text.title} back="#/">
      <Panel title={text.adds}>
        <p>{text.about}</p>
      </Panel>
      <Panel title={t.site.howToGet}>
        <ol class="steps-to-get">
          <li>{text.python}</li>
          <li>
            {source ? (
              <a href={source} rel="noreferrer">
                {text.download}
              </a>
            ) : (
              text.askFor
            )}
          </li>
          <li>{text.start}</li>
          <li>
            <a href={SAVED}>{text.move}</a>
          </li>
        </ol>
      </Panel>
    </Page>
  );
}
