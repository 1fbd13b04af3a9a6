package noise;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ValueAdapter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import kit.Noise;

@Adapts(Noise.class)
public final class NoiseAdapter implements ValueAdapter<Noise, long[]> {
  public NoiseAdapter() {}

  @Override
  public long[] save(Noise live, long[] reuse) {
    long[] words = reuse != null ? reuse : new long[live.length()];
    live.export(words);
    return words;
  }

  @Override
  public void restore(long[] words, Noise live) {
    live.load(words);
  }

  @Override
  public Noise create(long[] words) {
    return new Noise(words.length);
  }

  @Override
  public boolean fits(long[] words, Noise live) {
    return words.length == live.length();
  }

  @Override
  public void write(long[] words, DataOutput out) throws IOException {
    out.writeShort(words.length);
    for (long word : words) {
      out.writeLong(word);
    }
  }

  @Override
  public long[] read(DataInput in) throws IOException {
    long[] words = new long[in.readUnsignedShort()];
    for (int i = 0; i < words.length; i++) {
      words[i] = in.readLong();
    }
    return words;
  }
}
