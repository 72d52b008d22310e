package dev.waybill.delivery.label;

import dev.waybill.contracts.Address;
import dev.waybill.delivery.label.sheet.ZplCanvas;
import dev.waybill.delivery.label.text.Typesetter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes labels and papers, and tells beforehand whether an address would come out rightly. */
public final class LabelPrinter {

    private final Typesetter typesetter;

    /** Takes font files that go before the built-in ones and the system's. */
    public LabelPrinter(List<Path> addedFonts) {
        this.typesetter = new Typesetter(addedFonts);
    }

    /** Why this address cannot be printed, and what to do about it. Cheap enough to ask for every order. */
    public Optional<String> objectionTo(Address to) {
        return Stream.of(to.name(), to.company(), to.street1(), to.street2(), to.city(), to.region(), to.postcode())
                .filter(text -> !isAscii(text))
                .flatMap(text -> typesetter.objectionTo(text, to.country()).stream())
                .findFirst();
    }

    public LabelFile pdf(LabelContent label) {
        return pdfOf(document -> document.draw(label));
    }

    public LabelFile zpl(LabelContent label) {
        ZplCanvas canvas = new ZplCanvas(LabelLayout.FOUR_BY_SIX);
        new LabelLayout(label, typesetter, canvas).draw();
        return new LabelFile(LabelFile.ZPL, canvas.finish());
    }

    /**
     * A carrier's label, as one picture for a thermal printer. Of a PDF it takes the first page.
     *
     * @throws IllegalArgumentException if the file is neither a PDF nor a picture
     */
    public LabelFile zpl(LabelFile label) {
        ZplCanvas canvas = new ZplCanvas(LabelLayout.FOUR_BY_SIX);
        try {
            canvas.copyOf(join(List.of(label)).content());
        } catch (IOException e) {
            throw new IllegalArgumentException("A carrier's label cannot be read", e);
        }
        return new LabelFile(LabelFile.ZPL, canvas.finish());
    }

    public LabelFile manifest(Manifest manifest) {
        return pdfOf(document -> document.draw(manifest));
    }

    public LabelFile invoice(Invoice invoice) {
        return pdfOf(document -> document.draw(invoice));
    }

    /**
     * A label and its papers as one PDF, in the order given.
     *
     * @throws IllegalArgumentException if one is neither a PDF nor a picture: a parcel must not leave without a paper
     */
    public LabelFile join(List<LabelFile> files) {
        return pdfOf(document -> files.forEach(file -> {
            if (!document.append(file)) {
                throw new IllegalArgumentException("A carrier's file of type " + file.type() + " cannot be read");
            }
        }));
    }

    /** For many labels at once. */
    public LabelDocument newDocument() {
        return new LabelDocument(typesetter);
    }

    private LabelFile pdfOf(Consumer<LabelDocument> pages) {
        try (LabelDocument document = newDocument()) {
            pages.accept(document);
            return document.toPdf();
        }
    }

    private static boolean isAscii(@Nullable String text) {
        return text == null || text.chars().allMatch(character -> character < 128);
    }
}
