// The homework's pages: ticking every child at once, and printing without a second click.

for (const button of document.querySelectorAll("button[data-tick]")) {
  button.addEventListener("click", () => {
    for (const box of document.getElementsByTagName("input")) {
      if (box.name === "student") box.checked = button.getAttribute("data-tick") === "all";
    }
  });
}

const address = new URL(location.href);
if (address.searchParams.has("print")) {
  // A reload, or going Back, must not print again.
  address.searchParams.delete("print");
  history.replaceState(null, "", address);
  addEventListener("load", () => print());
}
