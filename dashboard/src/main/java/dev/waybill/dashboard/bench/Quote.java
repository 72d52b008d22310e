package dev.waybill.dashboard.bench;

import dev.waybill.contracts.shipping.RateChoice;
import dev.waybill.contracts.shipping.RateView;
import dev.waybill.dashboard.services.Refused;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The rates on the screen, and the weight that they are for. The screen sends it back, so a number means what was seen. */
record Quote(int grams, List<RateView> rates) {

    static Quote shownAs(@Nullable String text) {
        try {
            return JsonMapper.shared().readValue(text == null ? "" : text, Quote.class);
        } catch (JacksonException none) {
            throw Refused.because("Ask for the rates first: type Q, a space and the weight.");
        }
    }

    public String text() {
        return JsonMapper.shared().writeValueAsString(this);
    }

    RateChoice choice(@Nullable Integer number) {
        if (number == null || number < 1 || number > rates.size()) {
            throw Refused.because("Type U, a space and the number of a rate.");
        }
        RateView rate = rates.get(number - 1);
        return new RateChoice(rate.carrier(), rate.service(), null);
    }
}
