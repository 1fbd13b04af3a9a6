package dev.midtick.internal.snapshot;

import dev.midtick.internal.Kind;
import dev.midtick.internal.Layout;
import dev.midtick.internal.track.BlobTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Paths;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.UnsavableException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The saved contents of all objects of one {@link BlobShape}. */
public final class SavedBlobs extends SavedTable {
  private static final Layout ONE_REF = Layout.EMPTY.with(Kind.VALUE, 0);

  private final BlobTable table;
  private final BlobShape shape;

  // For a shape that may refuse: its blobs are made here before the image is touched.
  private final @Nullable SavedRows staged;

  SavedBlobs(BlobTable table) {
    super(ONE_REF);
    this.table = table;
    shape = table.shape();
    staged = shape.canRefuse() ? new SavedRows(ONE_REF) : null;
  }

  /** Returns the shape of the objects. */
  public BlobShape shape() {
    return shape;
  }

  /** Returns the saved contents of the object in a row. */
  public Object blob(int row) {
    return Objects.requireNonNull(roster.buffers().refs[row]);
  }

  /** Does the part of saving that can fail. */
  void check(Graph graph, Object root) {
    if (staged == null) {
      return;
    }
    staged.follow(table);
    for (int row = 0; row < staged.count(); row++) {
      Object live = staged.objects()[row];
      try {
        saveRow(staged, row);
      } catch (UnsavableException e) {
        throw new IllegalStateException(
            "Midtick cannot save " + Paths.to(graph.types(), root, live) + ": " + e.getMessage(),
            e);
      }
    }
  }

  @Override
  void save() {
    roster.follow(table);
    if (staged == null) {
      saveStrays();
      return;
    }
    for (int row = 0; row < roster.count(); row++) {
      Object spare = roster.buffers().refs[row];
      roster.buffers().refs[row] = staged.buffers().refs[row];
      staged.buffers().refs[row] = spare;
    }
  }

  @Override
  void saveStrays() {
    for (int row = 0; row < roster.count(); row++) {
      saveRow(roster, row);
    }
  }

  private void saveRow(SavedRows into, int row) {
    Object live = into.objects()[row];
    if (live != null) {
      into.buffers().keep(row, shape.save(live, into.buffers().refs[row]));
    }
  }

  @Override
  void restore() {
    for (int row = 0; row < roster.count(); row++) {
      Object live = roster.objects()[row];
      if (live != null) {
        shape.restore(blob(row), live);
      }
    }
  }

  @Override
  boolean sameRow(SavedTable other, int row) {
    return shape.same(blob(row), ((SavedBlobs) other).blob(row));
  }
}
