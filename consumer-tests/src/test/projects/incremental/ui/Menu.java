package ui;

import java.util.function.LongSupplier;

public class Menu {}

/** Only a method reference names the other class, and no file is named after this one. */
class Button {
  final LongSupplier sound = Hud::beep;
}
