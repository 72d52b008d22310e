package dev.waybill.servicekit.web;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** The types of the bodies that are files. Their route streams them, and sets its own limit. */
public final class FileTypes {

    public static final String CSV = "text/csv";
    public static final String WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    /** Windows sends this for a CSV file too, and an old workbook is told why it cannot be read. */
    private static final String ANY_OF_EXCEL = "application/vnd.ms-excel";

    private FileTypes() {}

    public static boolean includes(@Nullable String contentType) {
        return Stream.of(CSV, WORKBOOK, ANY_OF_EXCEL)
                .anyMatch(type -> StringUtils.startsWithIgnoreCase(contentType, type));
    }
}
