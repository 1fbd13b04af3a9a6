package dev.midtick.sample.headless;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes frames of one size as a GIF that loops. */
final class GifWriter implements Closeable {
  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final FrameReducer reducer = new FrameReducer();
  private final ImageOutputStream output;
  private final int hundredthsPerFrame;
  private boolean first = true;

  GifWriter(OutputStream out, int framesPerSecond) throws IOException {
    hundredthsPerFrame = 100 / framesPerSecond;
    output = new MemoryCacheImageOutputStream(out);
    writer.setOutput(output);
    writer.prepareWriteSequence(null);
  }

  void add(BufferedImage frame) throws IOException {
    BufferedImage changes = reducer.reduce(frame);
    ImageWriteParam options = writer.getDefaultWriteParam();
    options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(changes), options);
    IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
    root.appendChild(timing());
    if (first) {
      root.appendChild(loopForEver());
      first = false;
    }
    metadata.mergeTree(root.getNodeName(), root);
    writer.writeToSequence(new IIOImage(changes, null, metadata), options);
  }

  @Override
  public void close() throws IOException {
    writer.endWriteSequence();
    writer.dispose();
    output.close();
  }

  private IIOMetadataNode timing() {
    IIOMetadataNode node = new IIOMetadataNode("GraphicControlExtension");
    node.setAttribute("disposalMethod", "doNotDispose");
    node.setAttribute("userInputFlag", "FALSE");
    node.setAttribute("transparentColorFlag", "TRUE");
    node.setAttribute("transparentColorIndex", Integer.toString(FrameReducer.UNCHANGED));
    node.setAttribute("delayTime", Integer.toString(hundredthsPerFrame));
    return node;
  }

  private static IIOMetadataNode loopForEver() {
    IIOMetadataNode node = new IIOMetadataNode("ApplicationExtension");
    node.setAttribute("applicationID", "NETSCAPE");
    node.setAttribute("authenticationCode", "2.0");
    node.setUserObject(new byte[] {1, 0, 0});
    IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
    extensions.appendChild(node);
    return extensions;
  }
}
