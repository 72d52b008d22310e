package dev.waybill.orders.imports.table;

import static java.util.stream.Collectors.toSet;

import dev.waybill.contracts.imports.FirstRows;
import dev.waybill.orders.imports.layout.Excerpt;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Layout;
import dev.waybill.orders.imports.layout.Match;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import dev.waybill.orders.imports.layout.Titles;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.imports.layout.UnreadColumns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a file's header: the first row that a person has matched, or that a layout knows. */
public final class HeaderSearch {

    /** Fewer known columns than this may be chance. */
    private static final int NEAR_MISS = 3;

    private static final int ROWS_SHOWN = 5;
    private static final int DIFFERENCES_NAMED = 10;

    private final Map<String, Match> matches;

    /** The matches go by {@link Titles#signatureOf}. */
    public HeaderSearch(Map<String, Match> matches) {
        this.matches = matches;
    }

    record Found<H extends Heading>(H heading, Header header) {
        int known() {
            return header.columns().size();
        }

        long named() {
            return heading.titles().stream().filter(title -> !title.isEmpty()).count();
        }
    }

    /** Throws {@link Unimportable} if none is usable. There must be at least one. */
    <H extends Heading> Found<H> among(Iterator<H> headings) {
        List<Found<H>> misses = new ArrayList<>();
        while (headings.hasNext()) {
            H heading = headings.next();
            Match match = matches.get(Titles.signatureOf(heading.titles()));
            if (match != null) {
                return withoutRepeats(new Found<>(heading, Header.of(heading.titles(), match)));
            }
            var found = new Found<>(heading, Header.of(heading.titles()));
            if (found.known() > 1 && found.header().missing().isEmpty()) {
                UnreadColumns.doubtAbout(found.header(), heading.row()).ifPresent(doubt -> {
                    throw new UnknownColumns(doubt, firstRows(found), true);
                });
                return withoutRepeats(found);
            }
            misses.add(found);
        }
        throw unusable(misses);
    }

    private static <H extends Heading> Found<H> withoutRepeats(Found<H> found) {
        if (!found.header().repeated().isEmpty()) {
            String title = found.header().repeated().get(0);
            throw Unimportable.file(
                    found.heading().row(),
                    title,
                    "repeated_column",
                    "The header has more than one column named " + title + ". Keep one.");
        }
        return found;
    }

    private <H extends Heading> Unimportable unusable(List<Found<H>> misses) {
        Found<H> widest = Collections.max(misses, Comparator.comparingLong(Found::named));
        Optional<String> change = changeSinceAMatch(widest.heading().titles());
        if (change.isPresent()) {
            return new UnknownColumns(
                    Unimportable.file(widest.heading().row(), null, "unknown_header", change.get()),
                    firstRows(widest),
                    true);
        }
        Found<H> nearest = Collections.max(misses, Comparator.comparingInt(Found::known));
        if (nearest.known() >= NEAR_MISS) {
            int row = nearest.heading().row();
            List<String> missing = nearest.header().missing();
            return new UnknownColumns(
                    Unimportable.file(
                            row,
                            missing.get(0),
                            "missing_column",
                            "The header in row " + row + " looks like "
                                    + nearest.header().layout().description() + ", but lacks "
                                    + (missing.size() == 1 ? "the column " : "the columns ")
                                    + String.join(", ", missing) + "."),
                    firstRows(nearest),
                    true);
        }
        var unknown = Unimportable.file(
                1,
                null,
                "unknown_header",
                "No known header was found in the first " + Heading.MAX_ROW + " rows. Orders need the columns "
                        + String.join(", ", Layout.ORDERS.required())
                        + ". Products need sku and some of name, weight_grams and on_hand. Match or rename the columns."
                        + " If a CSV file has them, check its charset.");
        return widest.named() < 2 ? unknown : new UnknownColumns(unknown, firstRows(widest), false);
    }

    /** A new column may hold a second street line or a cancel, so a header that is only like a matched one is not read. */
    private Optional<String> changeSinceAMatch(List<String> titles) {
        for (Match match : matches.values()) {
            List<String> lacking = notAmong(match.header(), titles);
            if (2 * lacking.size() < match.header().size()) {
                List<String> differing = Stream.concat(notAmong(titles, match.header()).stream(), lacking.stream())
                        .limit(DIFFERENCES_NAMED)
                        .toList();
                return Optional.of(
                        "The header is like that of " + match.name() + ", but these columns have come or gone: "
                                + String.join(", ", differing) + ". Match the columns again.");
            }
        }
        return Optional.empty();
    }

    private static List<String> notAmong(List<String> titles, List<String> others) {
        Set<String> names = others.stream().map(Titles::fold).collect(toSet());
        return titles.stream()
                .filter(title ->
                        !title.isEmpty() && !Titles.isOfTheReasons(title) && !names.contains(Titles.fold(title)))
                .toList();
    }

    private FirstRows firstRows(Found<?> found) {
        List<String> titles = found.heading().titles();
        List<List<String>> rows = found.heading()
                .below()
                .filter(cells -> !Line.isBlank(cells))
                .limit(ROWS_SHOWN)
                .map(cells -> IntStream.range(0, titles.size())
                        .mapToObj(
                                place -> place < cells.size() ? Excerpt.of(SpreadsheetText.read(cells.get(place))) : "")
                        .toList())
                .toList();
        return Guesses.about(titles, rows, matches.values());
    }
}
