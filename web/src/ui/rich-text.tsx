import styles from "./rich-text.module.css";

/** Shows HTML that the server has made from Markdown. Nothing else may be given to it, since it checks nothing. */
export function RichText({ html = "" }: { html?: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the server lets no markup of the author's through
  return <div className={styles.text} dangerouslySetInnerHTML={{ __html: html }} />;
}
