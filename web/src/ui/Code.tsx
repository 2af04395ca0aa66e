import { lazy, Suspense, useCallback, useState } from "react";
import css from "./Code.module.css";
import { CopyButton } from "./CopyButton";
import { ErrorBoundary } from "./ErrorBoundary";
import { Scrollable } from "./Scrollable";

const Highlighted = lazy(() => import("./Highlighted"));

/** Colouring more than this would hold the page up. */
const HIGHLIGHTED_CHARS = 50_000;

/** Whether an element has come into view. It is false for the first paint. */
function useSeen() {
  const [seen, setSeen] = useState(false);
  const watch = useCallback((element: HTMLDivElement) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { seen, watch };
}

/** Code that can be copied. It is plain until it is in view and the grammars have loaded. */
export function Code({ language, children }: { language: string | undefined; children: string }) {
  const { seen, watch } = useSeen();
  return (
    <div ref={watch} className={css.code}>
      <div className={css.bar}>
        <span className="soft one-line">{language}</span>
        <CopyButton label="Copy code" text={children} />
      </div>
      <Scrollable label="Code">
        <pre>
          <code>
            {seen && language && children.length <= HIGHLIGHTED_CHARS ? (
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
