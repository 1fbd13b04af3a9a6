package dev.midtick.sample.web;

import dev.midtick.sample.scene.Figure;
import dev.midtick.sample.scene.Ink;
import dev.midtick.sample.scene.Surface;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws the scene on a canvas, which it keeps at one pixel for each of the display's. */
final class CanvasSurface implements Surface, Figure.Path {
  /** In CSS pixels, so that a small arena stays legible. */
  private static final double THINNEST_LINE = 0.75;

  private static final double SMALLEST_TEXT = 9;
  private static final double TEXT = 13;

  private final Map<Integer, String> colours = new HashMap<>();
  private final HTMLCanvasElement canvas;
  private final CanvasRenderingContext2D context;

  /** The display's pixels in a unit of the drawing. */
  private double scale = 1;

  /** The units of the drawing in a CSS pixel. */
  private double cssPixel = 1;

  CanvasSurface(Widget widget) {
    canvas = (HTMLCanvasElement) widget.element();
    context = (CanvasRenderingContext2D) canvas.getContext("2d");
  }

  /** Clears the canvas for a drawing of this width, and returns the height that it has room for. */
  double begin(double width) {
    matchDisplay(canvas);
    scale = Math.max(1, canvas.getWidth()) / width;
    cssPixel = Window.current().getDevicePixelRatio() / scale;
    double height = canvas.getHeight() / scale;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width, height);
    context.setLineCap("round");
    context.setLineJoin("round");
    return height;
  }

  @JSBody(
      params = "canvas",
      script =
          """
          var box = canvas.getBoundingClientRect(), ratio = window.devicePixelRatio;
          var width = Math.round(box.right * ratio) - Math.round(box.left * ratio);
          var height = Math.round(box.bottom * ratio) - Math.round(box.top * ratio);
          if (canvas.width !== width) canvas.width = width;
          if (canvas.height !== height) canvas.height = height;
          """)
  private static native void matchDisplay(HTMLCanvasElement canvas);

  /** Draws only the lines, on whole pixels. The floor's colour is the canvas's background. */
  @Override
  public void floor(double width, double height, int step) {
    double line = Math.max(1, Math.floor(cssPixel * scale)) / scale;
    context.setFillStyle(use(Ink.GRID));
    for (int x = step; x < width; x += step) {
      context.fillRect(Math.round(x * scale) / scale, 0, line, height);
    }
    for (int y = step; y < height; y += step) {
      context.fillRect(0, Math.round(y * scale) / scale, width, line);
    }
  }

  @Override
  public void fill(Figure figure, Ink ink) {
    context.beginPath();
    figure.trace(this);
    context.setFillStyle(use(ink));
    context.fill();
  }

  @Override
  public void stroke(Figure figure, Ink ink, double width) {
    context.beginPath();
    figure.trace(this);
    context.setStrokeStyle(use(ink));
    context.setLineWidth(Math.max(width, THINNEST_LINE * cssPixel));
    context.stroke();
  }

  @Override
  public void label(String text, double x, double y, Ink ink) {
    long size = Math.round(Math.max(TEXT, SMALLEST_TEXT * cssPixel));
    context.setFont("bold " + size + "px system-ui, sans-serif");
    context.setTextAlign("center");
    context.setFillStyle(use(ink));
    context.fillText(text, x, y);
  }

  /** Sets an ink's opacity, and returns its colour. */
  private String use(Ink ink) {
    context.setGlobalAlpha(ink.opacity());
    return colours.computeIfAbsent(ink.rgb(), Widget::css);
  }

  @Override
  public void moveTo(double x, double y) {
    context.moveTo(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    context.lineTo(x, y);
  }

  @Override
  public void close() {
    context.closePath();
  }

  @Override
  public void arc(double x, double y, double radius, double part) {
    // A canvas throws at a radius below 0, where a blend may carry a burst for a moment.
    context.arc(x, y, Math.max(0, radius), -Math.PI / 2, Math.PI * (2 * Math.max(0, part) - 0.5));
  }

  @Override
  public void box(double left, double top, double width, double height, double corner) {
    addRoundBox(context, left, top, width, height, corner);
  }

  @JSBody(
      params = {"context", "left", "top", "width", "height", "corner"},
      script = "context.roundRect(left, top, width, height, corner);")
  private static native void addRoundBox(
      CanvasRenderingContext2D context,
      double left,
      double top,
      double width,
      double height,
      double corner);
}
