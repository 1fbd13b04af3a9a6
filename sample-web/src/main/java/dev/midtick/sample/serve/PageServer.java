package dev.midtick.sample.serve;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Serves the files of one folder on the loopback address, compressed as a web host would. */
public final class PageServer {
  private static final int USUAL_PORT = 8080;
  private static final Map<String, String> TYPES =
      Map.of(
          "css", "text/css",
          "html", "text/html",
          "js", "text/javascript",
          "svg", "image/svg+xml",
          "wasm", "application/wasm");

  /** By the path of a request, which is thus never the path of a file. */
  private final Map<String, Resource> resources = new HashMap<>();

  private static final class Resource {
    final String type;
    final byte[] plain;
    final byte[] compressed;

    Resource(String type, byte[] plain) throws IOException {
      this.type = type;
      this.plain = plain;
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(bytes)) {
        out.write(plain);
      }
      compressed = bytes.toByteArray();
    }
  }

  PageServer(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        String name = file.getFileName().toString();
        String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
        if (type != null) {
          resources.put("/" + name, new Resource(type, Files.readAllBytes(file)));
        }
      }
    }
  }

  /** Serves the folder that is its argument until the process is stopped. */
  public static void main(String[] args) throws IOException {
    PageServer page = new PageServer(Path.of(args[0]));
    int port = page.start(USUAL_PORT).getAddress().getPort();
    System.out.println(
        "The page is in " + args[0] + ": " + page.downloadBytes() / 1000 + " kB compressed.");
    System.out.println("Open http://localhost:" + port + "/ to play. Ctrl-C stops the server.");
  }

  int downloadBytes() {
    return resources.values().stream().mapToInt(resource -> resource.compressed.length).sum();
  }

  /** Listens on a port, or on a free one if that is taken. */
  HttpServer start(int port) throws IOException {
    HttpServer server;
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    } catch (BindException taken) {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    }
    server.createContext("/", this::answer);
    server.start();
    return server;
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      Resource resource = resources.get(path.equals("/") ? "/index.html" : path);
      if (resource == null) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      String accepted = exchange.getRequestHeaders().getFirst("Accept-Encoding");
      byte[] body = resource.plain;
      if (accepted != null && accepted.contains("gzip")) {
        body = resource.compressed;
        exchange.getResponseHeaders().set("Content-Encoding", "gzip");
      }
      exchange.getResponseHeaders().set("Content-Type", resource.type);
      exchange.getResponseHeaders().set("Cache-Control", "no-cache");
      if (exchange.getRequestMethod().equals("HEAD")) {
        exchange.sendResponseHeaders(200, -1);
      } else {
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
      }
    }
  }
}
