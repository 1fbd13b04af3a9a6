package dev.midtick.internal.codec.read;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the game's constructors, and keeps what they do from leaking into the running game. */
final class Constructors {
  private final Load load;
  private final SavedState statics = new SavedState();
  private @Nullable SnapshotTaker staticsTaker;
  private boolean staticsAreSaved;

  Constructors(Load load) {
    this.load = load;
  }

  /**
   * Returns an object from a record's canonical constructor, or from another class's no-arg one.
   */
  Object run(int node, ClassBinding binding) throws IOException {
    saveStatics();
    if (takesArguments(binding)) {
      prepareArguments(binding, load.state.row(node));
    }
    return run(node, binding, binding.owner.slices()[0]);
  }

  private Object run(int node, ClassBinding binding, ClassAccessor code) throws IOException {
    try {
      return Objects.requireNonNull(code.load(binding.scratch, 0, binding.scratchLinks));
    } catch (Throwable e) {
      throw load.failure(node, "the constructor of " + binding.owner.name(), e);
    }
  }

  /** Gives each node from {@code first} up to {@code end} such an object. */
  void runAll(ClassBinding binding, int first, int end) throws IOException {
    saveStatics();
    boolean takesArguments = takesArguments(binding);
    ClassAccessor code = binding.owner.slices()[0];
    @Nullable Object[] objects = load.objects();
    for (int node = first; node < end; node++) {
      objects[node] = takesArguments ? run(node, binding) : run(node, binding, code);
    }
  }

  private static boolean takesArguments(ClassBinding binding) {
    return binding.isImmutable() || binding.owner.isInner() || binding.owner.hasFinalValues();
  }

  private void prepareArguments(ClassBinding binding, int row) {
    binding.scratch.clearRow(0);
    for (Slot slot : binding.slots) {
      if (slot.field.kind().isLink()) {
        binding.scratchLinks[slot.field.column()] = link(slot, row);
      } else if (slot.has(row)) {
        slot.store(row, 0, 1, binding.scratch, load);
      }
    }
  }

  /** Gives a new object the initial values of the fields that the file lacks. */
  void initialize(int node, ClassBinding binding) {
    for (Slot slot : binding.initialized) {
      saveStatics();
      binding.owner.slices()[0].initialize(load.object(node), slot.field.name());
    }
  }

  private @Nullable Object link(Slot slot, int row) {
    Object target = load.find(slot.node(row));
    if (target != null || !slot.field.isOuter()) {
      return target;
    }
    // The compiler dropped the link as unused, but the constructor still wants an instance.
    return load.anyInstanceOf(Objects.requireNonNull(slot.field.type()));
  }

  /** A constructor may draw an id from a saved counter, or add itself to a saved list. */
  private void saveStatics() {
    if (!staticsAreSaved && !load.types.statics().isEmpty()) {
      if (staticsTaker == null) {
        staticsTaker = new SnapshotTaker(load.types);
      }
      staticsTaker.capture(load.types.statics().get(0), statics);
      staticsAreSaved = true;
    }
  }

  /** Undoes what constructors did to the saved static fields. */
  void restoreStatics() {
    if (staticsAreSaved) {
      staticsAreSaved = false;
      statics.restore();
    }
  }
}
