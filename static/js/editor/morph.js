// Updates an element to match a newer copy, keeping its nodes, so that focus and the caret stay.

function copyAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

const keyOf = (node) => `${node.nodeName}#${node.id ?? ""}`;

export function morph(old, fresh) {
  if (old.isEqualNode(fresh) || old.hasAttribute?.("data-keep")) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  copyAttributes(old, fresh);
  const unused = [...old.childNodes];
  const children = [...fresh.childNodes].map((child) => {
    const index = unused.findIndex((node) => keyOf(node) === keyOf(child));
    if (index < 0) return child;
    const [kept] = unused.splice(index, 1);
    morph(kept, child);
    return kept;
  });
  for (const node of unused) node.remove();
  if (children.every((child, index) => child === old.childNodes[index])) return;
  // Moving a node takes the focus from it, so the others are put around the one that has it.
  const fixed = children.findIndex((child) => child.contains(document.activeElement));
  if (fixed < 0) return old.replaceChildren(...children);
  children[fixed].before(...children.slice(0, fixed));
  children[fixed].after(...children.slice(fixed + 1));
}
