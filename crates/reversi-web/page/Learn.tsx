import { Fragment } from "preact";
import { Board } from "./board/Board";
import { Choices } from "./controls/Choices";
import { replay } from "./state/games";
import type { ARTICLES } from "./state/model";
import { change } from "./state/store";
import { words } from "./words";

type Article = (typeof ARTICLES)[number];

export function Learn({ article }: { article: Article }) {
  const say = words.value;
  return (
    <main class="learn">
      <Choices<Article>
        kind="tabs"
        label={say.section.learn}
        options={say.article}
        chosen={article}
        onChoose={(view) => change({ view })}
      />
      <article>
        {say.articles[article].map(({ heading, text, picture }) => (
          <Fragment key={heading}>
            <h2>{heading}</h2>
            {picture && (
              <figure>
                <div inert>
                  <Board {...replay(picture.game)} />
                </div>
                <figcaption>{picture.caption}</figcaption>
              </figure>
            )}
            <p>{text}</p>
          </Fragment>
        ))}
      </article>
    </main>
  );
}
