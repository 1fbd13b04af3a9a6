package dev.midtick.sample.web;

import java.io.IOException;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** Where a page can put bytes: the browser's storage, and the visitor's downloads. */
final class Browser {
  private Browser() {}

  static void store(String key, byte[] bytes) throws IOException {
    if (!setItem(key, Base64.getEncoder().encodeToString(bytes))) {
      throw new IOException("This browser's storage is off or full. Use Download save instead.");
    }
  }

  static byte[] stored(String key) throws IOException {
    String text = getItem(key);
    if (text == null) {
      throw new IOException("This browser has no saved game yet.");
    }
    try {
      return Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException e) {
      throw new IOException("The game that this browser has saved is damaged.", e);
    }
  }

  static void download(String name, byte[] bytes) {
    download(name, Int8Array.copyFromJavaArray(bytes));
  }

  @JSBody(
      params = {"name", "bytes"},
      script =
          """
          var link = document.createElement('a');
          link.href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
          link.download = name;
          link.click();
          setTimeout(function () { URL.revokeObjectURL(link.href); }, 60000);
          """)
  private static native void download(String name, Int8Array bytes);

  @JSBody(
      params = {"key", "text"},
      script = "try { localStorage.setItem(key, text); return true; } catch (e) { return false; }")
  private static native boolean setItem(String key, String text);

  @JSBody(
      params = "key",
      script = "try { return localStorage.getItem(key); } catch (e) { return null; }")
  private static native @Nullable String getItem(String key);
}
