import { Fragment } from "preact";
import { Board } from "./board/Board";
import { Choices } from "./controls/Choices";
import type { ARTICLES } from "./state/fields";
import { replay } from "./state/lines";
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
        {say.articles[article].map(({ heading, text, pictures = [] }) => (
          <Fragment key={heading}>
            <h2>{heading}</h2>
            <div class="pictures">
              {pictures.map(({ game, caption, showsFlips }) => (
                <figure key={game}>
                  <div inert>
                    <Board
                      {...replay(game)}
                      {...(showsFlips && { legal: [], ringed: replay(game).flipped })}
                    />
                  </div>
                  <figcaption>{caption}</figcaption>
                </figure>
              ))}
            </div>
            <p>{text}</p>
          </Fragment>
        ))}
      </article>
    </main>
  );
}
