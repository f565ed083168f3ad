// The browser's Back within a tournament, whose screens all have the hall's address.

export class BackButton {
  /** Whether the tab's history has a second entry for this address, which Back uses up. */
  isCaught = false;
  address = location.hash;

  /** @param {() => void} goBack */
  constructor(goBack) {
    this.goBack = goBack;
    addEventListener("popstate", this);
  }

  /** The next Back stays on this page. */
  catchNext() {
    if (!this.isCaught) history.pushState(history.state, "");
    this.isCaught = true;
  }

  handleEvent() {
    if (!this.isCaught || location.hash !== this.address) return;
    this.isCaught = false;
    this.goBack();
  }

  release() {
    removeEventListener("popstate", this);
  }
}
