import { memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { ErrorBoundary } from "./ErrorBoundary";
import css from "./Markdown.module.css";

/** Only whole addresses: a relative one would lead into the inbox itself. */
function safeUrl(url: string): string | undefined {
  return /^(https?:\/\/|mailto:)/i.test(url) ? url : undefined;
}

function Outbound({ href, children }: { href: string | undefined; children: ReactNode }) {
  if (!href) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

const components: Components = {
  a: ({ href, children }) => <Outbound href={href}>{children}</Outbound>,
  // Loading an image would send whatever its address holds to its host.
  img: ({ src, alt }) => <Outbound href={src}>{alt ? `Image: ${alt}` : "Image"}</Outbound>,
  table: ({ children }) => (
    <div className={css.table}>
      <table>{children}</table>
    </div>
  ),
};

const plugins = [remarkGfm];

/** Markdown from anyone. HTML in it is shown as text, and nothing in it is loaded. */
export const Markdown = memo(function Markdown({ children }: { children: string }) {
  return (
    <div className={css.prose}>
      {/* Thousands of nested quotes overflow the stack, which must not take an ask down too. */}
      <ErrorBoundary fallback={<pre>{children}</pre>}>
        <ReactMarkdown remarkPlugins={plugins} components={components} urlTransform={safeUrl}>
          {children}
        </ReactMarkdown>
      </ErrorBoundary>
    </div>
  );
});
