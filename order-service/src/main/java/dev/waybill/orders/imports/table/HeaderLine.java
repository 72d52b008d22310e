package dev.waybill.orders.imports.table;

import dev.waybill.orders.imports.layout.Titles;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * A line at the start of a CSV file, split by one of the separators. The right one is that which makes a header of it.
 *
 * @param start of the file
 * @param offset of the line, in characters
 */
record HeaderLine(String start, char separator, int offset, int row, List<String> titles) implements Heading {

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    /** Each is split only when it is asked for. */
    static Iterator<HeaderLine> allIn(String start) {
        int[] offsets = IntStream.concat(
                        IntStream.of(start.startsWith("\uFEFF") ? 1 : 0),
                        LINE_END.matcher(start).results().mapToInt(MatchResult::end))
                .limit(MAX_ROW)
                .toArray();
        return IntStream.range(0, offsets.length * SEPARATORS.size())
                .mapToObj(n -> {
                    int line = n / SEPARATORS.size();
                    char separator = SEPARATORS.get(n % SEPARATORS.size());
                    List<List<String>> first = records(start.substring(offsets[line]), separator, 1);
                    return new HeaderLine(
                            start,
                            separator,
                            offsets[line],
                            line + 1,
                            first.isEmpty() ? List.of() : Titles.in(first.get(0)));
                })
                .iterator();
    }

    @Override
    public Stream<List<String>> below() {
        return records(start.substring(offset), separator, MAX_ROW).stream().skip(1);
    }

    CSVParser parse(Reader text) throws IOException {
        return parse(text, separator);
    }

    private static CSVParser parse(Reader text, char separator) throws IOException {
        // Empty lines are kept, so that rows are numbered as in a spreadsheet.
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get()
                .parse(text);
    }

    /** Up to the first that this separator cannot read. */
    private static List<List<String>> records(String text, char separator, int most) {
        List<List<String>> records = new ArrayList<>();
        try (CSVParser parser = parse(new StringReader(text), separator)) {
            parser.stream().limit(most).forEach(record -> records.add(Arrays.asList(record.values())));
            return records;
        } catch (IOException | UncheckedIOException notWithThisSeparator) {
            return records;
        }
    }
}
