package dev.waybill.dashboard.orders;

import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.Problem.FieldError;
import dev.waybill.dashboard.services.Refused;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines that a form's rows make. Most rows make none, so a refusal's pointers are turned back to the rows. */
final class SentLines<T> {

    private static final Pattern OF_A_LINE = Pattern.compile("/lines/(\\d{1,6})(/.*)?");

    /** A row that asks how many. Empty means none. */
    record Row(String sku, @Nullable Integer quantity) {}

    private final List<T> lines = new ArrayList<>();
    private final List<String> fields = new ArrayList<>();

    static SentLines<ParcelLine> chosenIn(List<Row> rows) {
        var chosen = new SentLines<ParcelLine>();
        for (int i = 0; i < rows.size(); i++) {
            Integer quantity = rows.get(i).quantity();
            if (quantity != null && quantity != 0) {
                chosen.add(new ParcelLine(rows.get(i).sku(), quantity), i, "quantity");
            }
        }
        return chosen;
    }

    void add(T line, int row, String field) {
        lines.add(line);
        fields.add("/lines/" + row + "/" + field);
    }

    void send(Consumer<List<T>> call) {
        if (lines.isEmpty()) {
            throw Refused.because("Choose at least one unit.");
        }
        try {
            call.accept(lines);
        } catch (Refused refused) {
            List<FieldError> errors = refused.problem().errors();
            throw errors == null
                    ? refused
                    : Refused.invalid(
                            refused.problem().detail(),
                            errors.stream().map(this::atItsRow).toList());
        }
    }

    private FieldError atItsRow(FieldError error) {
        Matcher line = OF_A_LINE.matcher(error.pointer());
        return line.matches() ? new FieldError(fields.get(Integer.parseInt(line.group(1))), error.detail()) : error;
    }
}
