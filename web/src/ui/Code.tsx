import { lazy, Suspense } from "react";
import css from "./Code.module.css";
import { CopyButton } from "./CopyButton";
import { ErrorBoundary } from "./ErrorBoundary";
import { Scrollable } from "./Scrollable";

const Highlighted = lazy(() => import("./Highlighted"));

/** Colouring more than this would hold the page up. */
const HIGHLIGHTED_CHARS = 50_000;

/** Code that can be copied. It is plain until the grammars have loaded, or if they do not. */
export function Code({ language, children }: { language: string | undefined; children: string }) {
  return (
    <div className={css.code}>
      <div className={css.bar}>
        <span className="soft one-line">{language}</span>
        <CopyButton label="Copy code" text={children} />
      </div>
      <Scrollable label="Code">
        <pre>
          <code>
            {language && children.length <= HIGHLIGHTED_CHARS ? (
              <ErrorBoundary fallback={children}>
                <Suspense fallback={children}>
                  <Highlighted language={language} code={children} />
                </Suspense>
              </ErrorBoundary>
            ) : (
              children
            )}
          </code>
        </pre>
      </Scrollable>
    </div>
  );
}
