// In the JavaScript of 2009, so that a browser too old for the rest can still say so.
(function () {
  var script = document.createElement("script");

  /** @param {string} key */
  function apologise(key) {
    var tongue = /^(nl|de)/i.exec(navigator.language);
    var request = new XMLHttpRequest();
    var note = document.createElement("p");
    note.className = "p-sorry";
    request.onload = function () {
      note.textContent = JSON.parse(request.responseText)[key];
      document.body.appendChild(note);
    };
    document.documentElement.lang = tongue ? tongue[1].toLowerCase() : "en";
    request.open("GET", "words/" + document.documentElement.lang + "/shell-home.json");
    request.send();
  }

  if ("HTMLDialogElement" in window && "structuredClone" in window && "hasOwn" in Object) {
    script.type = "module";
    script.src = "web/shell/main.js";
    script.onerror = function () {
      apologise("not_loaded");
    };
    document.head.appendChild(script);
  } else apologise("too_old");
})();
