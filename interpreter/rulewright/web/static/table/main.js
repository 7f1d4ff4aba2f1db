// The table tab.

export function mount(element) {
  element.replaceChildren();
}
