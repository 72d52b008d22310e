package dev.waybill.sandbox.carrier.print;

import java.io.IOException;

/** A page in one file format. Measures are points, from the top left corner. */
interface Surface {

    void text(String text, float left, float baseline, float size) throws IOException;

    void fill(float left, float top, float width, float height) throws IOException;

    byte[] finish() throws IOException;
}
