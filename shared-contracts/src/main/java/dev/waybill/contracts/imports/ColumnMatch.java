package dev.waybill.contracts.imports;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to read the files that have a certain header.
 *
 * @param name given by the path, and ignored in a request
 * @param layout {@code orders} or {@code products}
 * @param header every column of such a file, in any order
 * @param columns the file's columns, by the field that each is read as
 * @param fixed values that hold for every row, by their field
 */
public record ColumnMatch(
        @Nullable String name,
        @NotNull ImportLayout layout,
        @NotEmpty @Size(max = MAX_COLUMNS) List<@NotNull String> header,
        @NotEmpty @Size(max = MAX_FIELDS) Map<String, @NotBlank String> columns,
        @Size(max = MAX_FIELDS) @Nullable Map<String, @NotBlank @Size(max = 200) String> fixed) {

    public static final int MAX_COLUMNS = 1000;

    /** More than any layout has. */
    private static final int MAX_FIELDS = 100;
}
