package dev.dnet.dsl.syntax;

import dev.dnet.dsl.ast.AstPackage;
import dev.dnet.dsl.parser.antlr.DnetAntlrTokenFileProvider;
import dev.dnet.dsl.parser.antlr.internal.InternalDnetParser;
import dev.dnet.dsl.services.DnetGrammarAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.ParseException;
import org.eclipse.xtext.parser.antlr.AntlrDatatypeRuleToken;
import org.eclipse.xtext.parser.antlr.AntlrTokenDefProvider;
import org.eclipse.xtext.parser.antlr.IUnorderedGroupHelper;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.GrammarProvider;
import org.jspecify.annotations.Nullable;

/**
 * The parser that Xtext generates from Dnet.xtext. It is wired by hand, because building an injector would double the
 * time that a command takes to start.
 */
final class Grammar {
    static final String FILE = "ModelFile";
    static final String EXPRESSION = "Expression";

    private static final DnetGrammarAccess RULES = loadRules();
    private static final Map<Integer, String> TOKEN_NAMES = loadTokenNames();
    private static final Map<String, Integer> LITERAL_TYPES = literalTypes();

    /** The tree that tokens make, or else the index of the first one that cannot continue what came before. */
    record Outcome(@Nullable EObject tree, int stoppedAt) {}

    private Grammar() {}

    static Token token(TokenKind kind, String text, int offset) {
        int type = switch (kind) {
            case WORD -> LITERAL_TYPES.getOrDefault(text, InternalDnetParser.RULE_ID);
            case SYMBOL -> LITERAL_TYPES.getOrDefault(text, InternalDnetParser.RULE_OTHER);
            case STRING -> InternalDnetParser.RULE_STRING;
            case NUMBER -> InternalDnetParser.RULE_NUMBER;
            case INVALID -> InternalDnetParser.RULE_OTHER;
        };
        return token(type, text, offset);
    }

    static Token tableText(String text, int offset) {
        return token(InternalDnetParser.RULE_TABLE_TEXT, text, offset);
    }

    private static Token token(int type, String text, int offset) {
        CommonToken token = new CommonToken(type, text);
        token.setStartIndex(offset);
        token.setStopIndex(offset + text.length() - 1);
        return token;
    }

    static boolean isLiteral(String text) {
        return LITERAL_TYPES.containsKey(text);
    }

    static List<String> keywords() {
        List<String> words = new ArrayList<>(LITERAL_TYPES.keySet());
        words.removeIf(word -> !Spelling.isWord(word));
        words.sort(null);
        return words;
    }

    static Outcome parse(String rule, List<Token> tokens) {
        Stream stream = new Stream(tokens.iterator());
        InternalDnetParser parser = new FirstErrorParser(stream);
        parser.setSemanticModelBuilder(new Verbatim());
        parser.setNodeModelBuilder(new NodeModelBuilder());
        parser.setTokenTypeMap(TOKEN_NAMES);
        parser.setUnorderedGroupHelper(new IUnorderedGroupHelper.Null());
        try {
            return new Outcome(parser.parse(rule).getRootASTElement(), tokens.size());
        } catch (RecognitionException | RuntimeException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof Stop stop) {
                    return new Outcome(null, Math.min(stop.furthest, tokens.size()));
                }
            }
            throw new ParseException("the parser failed", e);
        }
    }

    private static DnetGrammarAccess loadRules() {
        // The stored grammar refers to these packages, which register themselves when first used.
        List.of(EcorePackage.eINSTANCE, XtextPackage.eINSTANCE, AstPackage.eINSTANCE)
                .forEach(Objects::requireNonNull);
        XtextResourceSet resources = new XtextResourceSet();
        resources
                .getResourceFactoryRegistry()
                .getExtensionToFactoryMap()
                .put("xtextbin", new BinaryGrammarResourceFactoryImpl());
        return new DnetGrammarAccess(new GrammarProvider("dev.dnet.dsl.Dnet", () -> resources));
    }

    private static Map<Integer, String> loadTokenNames() {
        AntlrTokenDefProvider provider = new AntlrTokenDefProvider();
        provider.setAntlrTokenFileProvider(new DnetAntlrTokenFileProvider());
        return provider.getTokenDefMap();
    }

    private static Map<String, Integer> literalTypes() {
        Map<String, Integer> types = new HashMap<>();
        TOKEN_NAMES.forEach((type, name) -> {
            if (name.startsWith("'")) {
                types.put(name.substring(1, name.length() - 1), type);
            }
        });
        return types;
    }

    /** Remembers how far the parser looked, which is where the text stopped making sense. */
    private static final class Stream extends XtextTokenStream {
        private int furthest;

        Stream(Iterator<Token> tokens) {
            super(
                    new TokenSource() {
                        @Override
                        public Token nextToken() {
                            return tokens.hasNext() ? tokens.next() : Token.EOF_TOKEN;
                        }

                        @Override
                        public String getSourceName() {
                            return "model";
                        }
                    },
                    Token.DEFAULT_CHANNEL);
        }

        @Override
        public int LA(int ahead) {
            int type = super.LA(ahead);
            furthest = Math.max(furthest, index() + ahead - 1);
            return type;
        }

        @Override
        public String toString() {
            return ""; // The node model would keep a copy of the text, but only its offsets are used.
        }
    }

    /** Gives up at the first error, since ANTLR's recovery turns one slip into many. */
    private static final class FirstErrorParser extends InternalDnetParser {
        private final Stream stream;

        FirstErrorParser(Stream stream) {
            super(stream, RULES);
            this.stream = stream;
        }

        @Override
        public void recover(IntStream input, RecognitionException e) {
            throw new Stop(stream.furthest);
        }

        @Override
        protected Object recoverFromMismatchedToken(IntStream input, int type, BitSet follow) {
            throw new Stop(stream.furthest);
        }
    }

    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final int furthest;

        Stop(int furthest) {
            super(null, null, false, false);
            this.furthest = furthest;
        }
    }

    /** Leaves names and numbers as they were typed: quoting and decimal places both carry meaning. */
    private static final class Verbatim extends DefaultEcoreElementFactory implements IValueConverterService {
        Verbatim() {
            setConverterService(this);
        }

        @Override
        protected Object getTokenAsStringIfPossible(Object value) {
            if (value instanceof AntlrDatatypeRuleToken joined) {
                return joined.getText();
            }
            return value instanceof Token token ? token.getText() : value;
        }

        @Override
        public Object toValue(String text, String rule, INode node) {
            return text;
        }

        @Override
        public String toString(Object value, String rule) {
            return value.toString();
        }
    }
}
