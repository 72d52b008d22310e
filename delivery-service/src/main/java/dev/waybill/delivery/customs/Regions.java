package dev.waybill.delivery.customs;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.Address;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The two-letter codes of the states of the US and the provinces of Canada, which some carriers insist on. */
public final class Regions {

    private static final Map<String, Map<String, String>> CODES = Map.of("US", codes("""
            AL alabama, AK alaska, AZ arizona, AR arkansas, CA california, CO colorado, CT connecticut, DE delaware,
            DC district of columbia, DC washington dc, FL florida, GA georgia, HI hawaii, ID idaho, IL illinois,
            IN indiana, IA iowa, KS kansas, KY kentucky, LA louisiana, ME maine, MD maryland, MA massachusetts,
            MI michigan, MN minnesota, MS mississippi, MO missouri, MT montana, NE nebraska, NV nevada,
            NH new hampshire, NJ new jersey, NM new mexico, NY new york, NC north carolina, ND north dakota, OH ohio,
            OK oklahoma, OR oregon, PA pennsylvania, RI rhode island, SC south carolina, SD south dakota,
            TN tennessee, TX texas, UT utah, VT vermont, VA virginia, WA washington, WV west virginia, WI wisconsin,
            WY wyoming, AS american samoa, GU guam, MP northern mariana islands, PR puerto rico, VI virgin islands,
            VI us virgin islands, FM federated states of micronesia, MH marshall islands, PW palau,
            AA armed forces americas, AE armed forces europe, AP armed forces pacific
            """), "CA", codes("""
            AB alberta, BC british columbia, MB manitoba, NB new brunswick, NL newfoundland and labrador,
            NT northwest territories, NS nova scotia, NU nunavut, ON ontario, PE prince edward island, QC quebec,
            QC québec, SK saskatchewan, YT yukon
            """));

    private Regions() {}

    /** The region as it is written, where no code is known for it. */
    public static @Nullable String codeOf(Address address) {
        String region = address.region();
        Map<String, String> codes = CODES.get(address.country());
        if (region == null || codes == null) {
            return region;
        }
        String plain = region.replace(".", "").strip();
        return plain.length() == 2
                ? plain.toUpperCase(Locale.ROOT)
                : codes.getOrDefault(plain.toLowerCase(Locale.ROOT), region);
    }

    private static Map<String, String> codes(String table) {
        return Stream.of(table.split(","))
                .map(String::strip)
                .collect(toMap(entry -> entry.substring(3), entry -> entry.substring(0, 2)));
    }
}
