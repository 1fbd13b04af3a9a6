// Starts the game, or says in one line why it cannot run. Old browsers must be able to parse this.
(function () {
  'use strict';

  var NO_WASM_GC = 'This browser cannot run the game, which needs WebAssembly with garbage ' +
      'collection (Wasm GC). Update it, or try a recent Chrome, Edge, Firefox or Safari.';

  function stop(line) {
    document.body.setAttribute('data-view', 'waiting');
    document.getElementById('message').textContent = line;
  }

  function hasWasmGc() {
    // A module that declares one empty struct type.
    var module = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);
    return typeof WebAssembly === 'object' && WebAssembly.validate(module);
  }

  function run(teavm) {
    window.addEventListener('error', function (event) {
      stop('The game has stopped: ' + event.message + '. Reload the page to start again.');
    });
    teavm.exports.main([]);
  }

  if (!hasWasmGc()) {
    stop(NO_WASM_GC);
  } else if (location.protocol === 'file:') {
    stop('A browser does not load WebAssembly from a file. Open this page from a web server.');
  } else {
    TeaVM.wasmGC.load('game.wasm').then(run).catch(function (error) {
      // Some browsers have Wasm GC, but not the later additions that TeaVM uses with it.
      stop(error instanceof WebAssembly.CompileError
          ? NO_WASM_GC
          : 'The game could not start: ' + error.message + '. Reload the page to try again.');
      console.error(error);
    });
  }
})();
