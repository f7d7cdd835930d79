// A browser's page translator swaps text nodes for <font> elements. React goes on writing to the nodes that
// were taken out, so a figure would freeze, and it throws when it removes one or inserts before one. So an
// element gets its own nodes back as soon as React touches them, and the translator then translates it anew.

const hasFont = (nodes: NodeList) => [...nodes].some(({ nodeName }) => nodeName === "FONT");

export function withstandPageTranslator(root: Node): void {
  /** What the translator did to the children of each element, oldest first. */
  const changes = new WeakMap<Node, MutationRecord[]>();
  /** The element that each node was taken from. */
  const parents = new WeakMap<Node, Node>();
  /** What a node read before the translator joined its neighbours' text to it. */
  const ownTexts = new WeakMap<Node, string | null>();
  const observer = new MutationObserver(note);
  const { appendChild, insertBefore, removeChild } = Node.prototype;

  function note(records: MutationRecord[]) {
    const translated = new Set(
      records.filter((record) => hasFont(record.addedNodes)).map(({ target }) => target),
    );
    const outdated = new Set<Node | undefined>();
    for (const record of records) {
      const { target, removedNodes } = record;
      if (translated.has(target)) {
        changes.set(target, [...(changes.get(target) ?? []), record]);
        for (const node of removedNodes) {
          parents.set(node, target);
          observer.observe(node, { characterDataOldValue: true });
        }
      } else if (record.type === "childList") {
        // Either React replaced all the text, or the reader asked for the original.
        if (hasFont(removedNodes)) changes.delete(target);
      } else if (translated.size === 0) {
        ownTexts.delete(target);
        outdated.add(parents.get(target));
      } else if (!ownTexts.has(target)) ownTexts.set(target, record.oldValue);
    }
    for (const parent of outdated) if (parent) restore(parent);
  }

  function restore(parent: Node) {
    for (const { addedNodes, removedNodes, nextSibling } of changes.get(parent)?.reverse() ?? []) {
      for (const node of addedNodes) if (node.parentNode === parent) removeChild.call(parent, node);
      for (const node of removedNodes) {
        insertBefore.call(parent, node, nextSibling?.parentNode === parent ? nextSibling : null);
        node.nodeValue = ownTexts.get(node) ?? node.nodeValue;
        ownTexts.delete(node);
      }
    }
    changes.delete(parent);
    observer.takeRecords();
  }

  function prepare(parent: Node) {
    if (!changes.has(parent)) return;
    note(observer.takeRecords());
    restore(parent);
  }

  // A node that some other extension has moved is no reason to crash either.
  Object.assign(Node.prototype, {
    appendChild(this: Node, node: Node) {
      prepare(this);
      return appendChild.call(this, node);
    },
    insertBefore(this: Node, node: Node, next: Node | null) {
      prepare(this);
      return insertBefore.call(this, node, next?.parentNode === this ? next : null);
    },
    removeChild(this: Node, node: Node) {
      prepare(this);
      return node.parentNode ? removeChild.call(node.parentNode, node) : node;
    },
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
