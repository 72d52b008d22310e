package dev.waybill.delivery.label;

import dev.waybill.delivery.label.sheet.Paper;
import dev.waybill.delivery.label.sheet.Pdf;
import dev.waybill.delivery.label.text.Typesetter;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.MediaType;

/** A PDF of labels, each four by six inches, and of papers, each at its own size. */
public final class LabelDocument implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(LabelDocument.class);

    /** Its pages stay in memory until it is written. */
    private static final int MOST_BYTES = 32 * 1024 * 1024;

    private final Typesetter typesetter;
    private final Pdf pdf;

    LabelDocument(Typesetter typesetter) {
        this.typesetter = typesetter;
        this.pdf = new Pdf(typesetter.plainFont());
    }

    public void draw(LabelContent label) {
        pdf.draw(pdf.addPage(LabelLayout.FOUR_BY_SIX), canvas -> new LabelLayout(label, typesetter, canvas).draw());
    }

    public void draw(Invoice invoice) {
        invoice.writeOn(new Paper(pdf, typesetter, invoice.from().country()));
    }

    public void draw(PackingSlip slip) {
        slip.writeOn(new Paper(pdf, typesetter, (slip.from() == null ? slip.to() : slip.from()).country()));
    }

    public void draw(PickList list) {
        list.writeOn(new Paper(
                pdf, typesetter, list.shop() == null ? "ZZ" : list.shop().country()));
    }

    public void draw(Manifest manifest) {
        manifest.writeOn(new Paper(
                pdf,
                typesetter,
                manifest.from() == null ? "ZZ" : manifest.from().country()));
    }

    /**
     * Adds a carrier's label or papers: a PDF, or a picture of a label.
     *
     * @return false if the file is neither
     */
    public boolean append(LabelFile file) {
        try {
            if (file.type().equalsTypeAndSubtype(MediaType.APPLICATION_PDF)) {
                pdf.addPagesOf(file.content());
            } else {
                pdf.addPicture(file.content(), LabelLayout.FOUR_BY_SIX);
            }
            return true;
        } catch (IOException | IllegalArgumentException unreadable) {
            log.warn("A carrier's file of type {} cannot be read, and is left out", file.type(), unreadable);
            return false;
        }
    }

    public boolean isFull() {
        return pdf.bytes() >= MOST_BYTES;
    }

    public LabelFile toPdf() {
        return new LabelFile(MediaType.APPLICATION_PDF, pdf.save());
    }

    @Override
    public void close() {
        pdf.close();
    }
}
