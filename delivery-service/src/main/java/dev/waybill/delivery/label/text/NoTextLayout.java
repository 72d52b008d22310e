package dev.waybill.delivery.label.text;

/** The JDK opens no font on a server that lacks its system libraries, or a temporary folder with room. */
final class NoTextLayout extends RuntimeException {

    private static final long serialVersionUID = 1;

    NoTextLayout(String font, Throwable cause) {
        super(
                "Java cannot open the font " + font + " (" + cause + "). Install the packages fontconfig, libfreetype6"
                        + " and libharfbuzz0b, see that the temporary folder has room,",
                cause);
    }
}
