package dev.waybill.sandbox.carrier.print;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

public enum LabelFormat {
    PNG("image/png"),
    PDF("application/pdf"),
    ZPL("application/zpl");

    private final String mediaType;

    LabelFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    public static Optional<LabelFormat> named(String name) {
        return Arrays.stream(values())
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst();
    }

    public String mediaType() {
        return mediaType;
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }
}
